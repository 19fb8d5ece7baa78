# Why a hinted move is good. Plain text, shown after the move and a colon.

twelve-days-reason-goes-out = you play your whole hand and take a gift
twelve-days-reason-wins-then-one-play = nobody can beat it, and the rest of your hand goes in one play
twelve-days-reason-wins-trick = wins the trick, so you lead next
twelve-days-reason-unbeatable = nobody can beat it
twelve-days-reason-one-play-left =
    { $count ->
        [1] leaves you just one card
       *[other] the rest of your hand then goes in one play
    }
twelve-days-reason-shuts-out = a player with one card left cannot answer it
twelve-days-reason-protects-gift = you stop holding the most cards, so your gift is safer
twelve-days-reason-sheds =
    { $count ->
        [one] gets rid of a card
       *[other] gets rid of { $count } cards at once
    }
twelve-days-reason-fights-for-lead = may win the trick, and the next lead with it
twelve-days-reason-sheds-loner = gets rid of a card that fits none of your sets or straights
twelve-days-reason-keeps-strong = keeps your { $card } to win the lead back

twelve-days-reason-no-answer = you have nothing to answer with
twelve-days-reason-keeps-set = keeps your { $card }s together
twelve-days-reason-keeps-straight = keeps your straight { $low }–{ $high } whole
twelve-days-reason-saves = saves your { $card } for a better moment
