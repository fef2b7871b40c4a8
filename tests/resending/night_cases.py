from django.urls import reverse
from django.utils import timezone

from scoring.nights.models import Night
from tests.resending.cases import FORMS


@FORMS.case("seating:sign-up")
def _(club):
    night = Night.objects.create(name="Friday", round_count=3, starts_at=timezone.now())
    return reverse("seating:board", args=[night.pk]), {}
