### The lobby's options, and what stands in their place while they are folded.

lobby-length = A game takes about { $count } minutes.
lobby-starts-by-lot = I draw lots for who starts.
lobby-youngest-starts = The youngest starts, or I draw lots.
lobby-starts = { $name } starts, as the youngest.
options-shown = Showing the options.
button-computer = +🤖 Computer
button-options = ⚙️ Options…
button-hide-options = Hide options
