"""What every game is built from: base classes, the record, menus, drawing."""
