# As browsers write them. Django's own "p.m." would double the full stop that ends a sentence.
TIME_FORMAT = "g:i A"
DATETIME_FORMAT = "M j, Y, g:i A"
SHORT_DATETIME_FORMAT = "m/d/Y g:i A"
