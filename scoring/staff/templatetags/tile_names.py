"""`{% load tile_names %}`: tiles in words, for those who cannot see their faces."""

from django import template

from scoring.wording.names import tile_name

register = template.Library()
register.filter(tile_name)
