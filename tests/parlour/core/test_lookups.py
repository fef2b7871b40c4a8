from parlour.core.lookups import locked_row
from scoring.matches.models import Match


def test_a_row_by_id_has_the_values_that_the_orm_reads(match):
    plain = locked_row(Match, match["id"])

    by_orm = Match.objects.get()
    for field in Match._meta.concrete_fields:
        assert getattr(plain, field.attname) == getattr(by_orm, field.attname), field.name
