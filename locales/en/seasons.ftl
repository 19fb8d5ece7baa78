### A group's month, beside its ladder. Messages are HTML.

month-names = January, February, March, April, May, June, July, August, September, October, November, December
# What may follow /top
top-month-word = month
season = <b>📅 This month: { $month }</b>
season-about = A game between people gives 12 points for first place and 0 for last. Computers are left out, and so are friendly games.
season-none = It starts with this month's first game between two or more people.
season-last-winner = 👑 { $month }: { $names } · <b>{ $points }</b>
season-tournaments = <b>🏆 The last tournaments</b>
lobby-friendly-by-guest = With a guest this is a friendly game: it doesn't count in /top.
lobby-only-computers = Against computers alone, it doesn't count in /top.
button-this-month = 📅 This month
button-higher = ← Higher
button-lower = Lower →
