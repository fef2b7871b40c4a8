from django.urls import path

from . import views

app_name = "jobs"
urlpatterns = [
    path("admin/jobs/", views.jobs, name="jobs"),
    path("admin/jobs/<uuid:pk>/retry/", views.retry, name="retry"),
]
