"""Which staff may use which pages. An owner may use them all."""

from parlour.members.access import role
from parlour.members.models import Role

runs_the_floor = role(Role.FLOOR)
sets_rules = role(Role.RULES)
sets_caps = role(Role.FLOOR, Role.RULES)
