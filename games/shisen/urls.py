from django.urls import URLPattern

app_name = "shisen"
urlpatterns: list[URLPattern] = []
