"""One OpenSkill rating for each player, over every match of the club."""
