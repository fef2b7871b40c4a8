"""The first-run pages, and the owner's page of backups."""

import tempfile

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from parlour.core.errors import Unavailable, refusals_on
from parlour.core.rates import address_of
from parlour.members.access import SIGN_INS, owner, page_for
from parlour.members.sign_in import start_session

from . import first_run, notices
from .backups import automatic
from .backups.dump import dump
from .backups.restore import restore
from .bodies import MAX_UPLOAD_BYTES
from .forms import RestoreForm, SecondFolderForm, SetupForm
from .reasons import reason_for


@never_cache
@sensitive_post_parameters()
def setup(request: HttpRequest, code: str) -> HttpResponse:
    SIGN_INS.count(address_of(request))
    first_run.check_setup_code(code)
    form = SetupForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            opened = first_run.set_up(code=code, **form.cleaned_data)
            start_session(request, opened.owner)
            return redirect("pages:table", opened.first_table.pk)
    return render(request, "ops/setup.html", {"form": form, "code": code})


@never_cache
def setup_from_backup(request: HttpRequest, code: str) -> HttpResponse:
    SIGN_INS.count(address_of(request))
    first_run.check_setup_code(code)
    form = RestoreForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            restore(form.cleaned_data["file"])
            messages.success(request, _("The backup is restored."))
            return redirect(first_run.renew_setup_path() or "members:login")
    return render(request, "ops/restore.html", {"form": form, "code": code, "most_bytes": MAX_UPLOAD_BYTES})


@page_for(owner)
def backups(request: HttpRequest) -> HttpResponse:
    state = automatic.backup_state()
    answers = request.POST if request.POST and automatic.is_on() else None
    form = SecondFolderForm(answers, initial={"folder": state.second_folder})
    if form.is_valid():
        with refusals_on(form):
            automatic.set_second_folder(**form.cleaned_data)
            automatic.copy_to_second_folder(automatic.recent_backup())
            messages.success(request, _("The folder is saved."))
            return redirect("ops:backups")
    context = {
        "form": form,
        "backup_age": notices.backup_age(request),
        "copy_age": notices.copy_age(request),
        "is_automatic": automatic.is_on(),
        "folder": automatic.own_folder(),
        "kept": automatic.KEPT_IN_A_FOLDER,
    }
    return render(request, "ops/backups.html", context)


@never_cache
@require_POST
@page_for(owner)
def download(request: HttpRequest) -> FileResponse:
    try:
        file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it.
        dump(file)
        file.seek(0)
    except OSError as error:
        raise Unavailable(
            _("The backup could not be written: %(reason)s") % {"reason": reason_for(error)}
        ) from error
    automatic.note_backup_taken()
    return FileResponse(file, as_attachment=True, filename=automatic.new_name())
