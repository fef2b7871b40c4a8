from django.urls import path

from . import views

app_name = "ops"
urlpatterns = [
    path("setup/<slug:code>/", views.setup, name="setup"),
    path("setup/<slug:code>/restore/", views.setup_from_backup, name="restore"),
    path("setup/<slug:code>/restore/status/", views.restore_progress, name="restore-status"),
    path("admin/backups/", views.backups, name="backups"),
    path("admin/backups/download/", views.download, name="download"),
]
