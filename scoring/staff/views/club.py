from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from parlour.club.addresses import parlour_address
from parlour.club.selectors import current_club
from parlour.club.services import update_club
from parlour.core.errors import refusals_on
from parlour.members.access import owner, page_for

from ..forms.club import ClubForm


@page_for(owner)
def edit(request: HttpRequest) -> HttpResponse:
    club = current_club()
    form = ClubForm(request.POST or None, initial=model_to_dict(club))
    if form.is_valid():
        with refusals_on(form):
            update_club(version=club.version, **form.cleaned_data)
            messages.success(request, _("The settings are saved."))
            return redirect("admin:club")
    return render(request, "scoring/staff/club.html", {"form": form, "address": parlour_address(request)})
