from django import template

from scoring.wording.meanings import extra_meanings

register = template.Library()
register.simple_tag(extra_meanings)
