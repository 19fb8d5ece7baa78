# What is left after /forgetme, and who goes with a person.

privacy-mark = After /forgetme I keep only a coded mark, with no name or id, for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }. It stops a restored backup from bringing you back, and rules out a second try at the deal of the day.
privacy-backups = The person who runs this bot can read what I keep. Automatic backups are deleted after { $days ->
        [one] { $days } day
       *[other] { $days } days
    }, once there is a newer one. Copies that this person makes may last longer.
forgetting-guests = Your guests will leave their games too, and I will forget their names: { $names }.
