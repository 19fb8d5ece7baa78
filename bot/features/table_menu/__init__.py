"""The menu behind More, and the choice between several tables."""
