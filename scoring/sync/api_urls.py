from django.urls import path

from .api import ChangesView

urlpatterns = [path("changes/", ChangesView.as_view())]
