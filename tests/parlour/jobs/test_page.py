from parlour.core.errors import Refusal
from parlour.jobs.models import Job, Status
from parlour.jobs.runner import run_due
from parlour.jobs.services import enqueue


def test_staff_see_a_failed_job_and_try_it_again(declare, floor_staff, member):
    refusals = [Refusal("The folder <E:> is missing.")]

    @declare
    def copy(progress):
        if refusals:
            raise refusals.pop()

    retry = f"/admin/jobs/{enqueue(copy).pk}/retry/"
    run_due()
    page = floor_staff.browser.get("/admin/jobs/").text
    assert "Count the tiles" in page
    assert "The folder &lt;E:&gt; is missing." in page

    assert member.browser.get("/admin/jobs/").status_code == 403
    assert member.browser.post(retry).status_code == 403
    assert "tried again now" in floor_staff.browser.post(retry, follow=True).text
    assert "already been tried" in floor_staff.browser.post(retry, follow=True).text
    run_due()
    assert Job.objects.get().status == Status.DONE
