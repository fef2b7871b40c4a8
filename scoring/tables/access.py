from parlour.members.access import role
from parlour.members.models import Role

runs_the_floor = role(Role.FLOOR)
sets_caps = role(Role.FLOOR, Role.RULES)
