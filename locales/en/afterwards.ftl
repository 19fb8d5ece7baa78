### What a message says once its question or its promise has passed. Messages are HTML.

since-begun = The game has begun.
since-begun-without-you = The game has begun without you. Join the next one!
since-full = The table is full.
since-not-seated = You have no seat at this table.
rematch-declined = { $name } won't play the rematch this time.
since-unsubscribed = 🔕 { $name }, I won't invite you to games here. /notify turns that on again.
