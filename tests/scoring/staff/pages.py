from django.urls import reverse

from tests.support.pages import open_page


def address(name, *args):
    return reverse(f"admin:{name}", args=args)


def visit(who, name, *args, **query):
    return open_page(who, address(name, *args), **query)
