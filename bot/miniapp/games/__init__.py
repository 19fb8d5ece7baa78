"""Each game's view for the page. Its module for the page is page/games/<id>.js."""
