### The lobby's options, and what stands in their place while they are folded.

lobby-length = A game takes about { $count } minutes.
options-shown = Showing the table's options.
button-computer = +🤖 Computer
button-options = ⚙️ Options…
button-hide-options = Hide options
