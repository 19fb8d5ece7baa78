### After a tap that was not meant.

double-tap = A double tap counts once.
