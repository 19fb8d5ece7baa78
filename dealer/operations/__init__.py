"""The dealer's operations, by subject. `dealer.dealer.Dealer` has them all."""
