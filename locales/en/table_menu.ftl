bystander-menu = Not in this game? Join the next one, or open another table.
button-hide = Hide
