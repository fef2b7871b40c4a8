from django.urls import URLPattern

app_name = "twentyone"
urlpatterns: list[URLPattern] = []
