from parlour.members.access import role
from parlour.members.models import Role

sets_rules = role(Role.RULES)
