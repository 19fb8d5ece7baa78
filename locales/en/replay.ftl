# The account that `igroteka replay` prints.

replay-heading = { $game } · { $players ->
        [one] { $players } player
       *[other] { $players } players
    } · { $options }
replay-seat = Seat { $seat }
replay-deal = Deal { $number }
replay-scores = Scores as they stand — { $scores }
replay-to-move = The game is not over. To move: { $name }
replay-deal-due = The game is not over. A deal is due.
replay-winners = { $count ->
        [1] Winner: { $names }
       *[other] Shared win: { $names }
    }
replay-refused = The record on line { $line } is refused: { $cause }
replay-refused-at = The record on line { $line } is refused at entry { $at }: { $cause }
