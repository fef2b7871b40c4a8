"""The first-run pages, and the owner's page of backups."""

import tempfile
from dataclasses import asdict
from typing import IO

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from parlour.core.errors import Unavailable, refusals_on
from parlour.core.idempotency import repeatable
from parlour.core.rates import address_of
from parlour.members.access import SIGN_INS, owner, page_for
from parlour.members.sign_in import signs_in, start_session

from . import first_run, notices, recovery, restore_status
from .backups import automatic
from .backups.dump import dump
from .backups.restore import restore
from .bodies import MAX_BACKUP_BYTES
from .forms import RestoreForm, SecondFolderForm, SetupForm, StoredBackupForm
from .reasons import reason_for


@signs_in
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
    newest_backup = next(map(recovery.describe, recovery.backups_on_offer()), "")
    return render(request, "ops/setup.html", {"form": form, "code": code, "newest_backup": newest_backup})


@repeatable
# The CSRF check reads the upload. It runs inside the view, so that a disk which fills meanwhile is explained.
@csrf_exempt
@csrf_protect
@never_cache
def setup_from_backup(request: HttpRequest, code: str) -> HttpResponse:
    SIGN_INS.count(address_of(request))
    if restore_status.status_of(code).state == "done":  # A second tap, or a reload.
        return redirect("members:login")
    first_run.check_setup_code(code)
    is_stored = "backup" in request.POST
    stored_form = StoredBackupForm(request.POST if is_stored else None)
    form = RestoreForm() if is_stored else RestoreForm(request.POST or None, request.FILES or None)
    if stored_form.is_valid():
        with refusals_on(stored_form), stored_form.cleaned_data["backup"].open("rb") as backup:
            return _restore(request, code, backup)
    if form.is_valid():
        with refusals_on(form):
            return _restore(request, code, form.cleaned_data["file"])
    context = {
        "form": form,
        "stored_form": stored_form,
        "code": code,
        "most_bytes": MAX_BACKUP_BYTES,
        "is_running": restore_status.status_of(code).state == "running",
    }
    return render(request, "ops/restore.html", context)


def _restore(request: HttpRequest, code: str, backup: IO[bytes]) -> HttpResponse:
    with restore_status.tracked(code) as progress:
        restore(backup, progress=progress)
    messages.success(request, _("The backup is restored."))
    return redirect(first_run.renew_setup_path() or "members:login")


@require_safe
@never_cache
def restore_progress(request: HttpRequest, code: str) -> HttpResponse:
    """It answers after the restore has spent the code too. A code that began no restore learns nothing."""
    return JsonResponse(asdict(restore_status.status_of(code)))


@repeatable  # It may make a backup, which must not hold up the tables' writes.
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


@repeatable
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
