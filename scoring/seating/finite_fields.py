"""Arithmetic in small finite fields, which the constructions in `designs` need."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FiniteField:
    """GF(prime ** degree). An element is a polynomial, written as a number in base `prime`."""

    prime: int
    degree: int
    powers: tuple[int, ...] = ()
    """Every element but zero, as the successive powers of one of them."""

    @property
    def order(self) -> int:
        return int(self.prime**self.degree)

    def add(self, left: int, right: int, times: int = 1) -> int:
        """`left + times * right`, coefficient by coefficient."""
        places = (self.prime**position for position in range(self.degree))
        return sum((left // place + times * (right // place)) % self.prime * place for place in places)

    def power(self, exponent: int) -> int:
        return self.powers[exponent % len(self.powers)]


def field_of(order: int) -> FiniteField | None:
    """The field with this many elements. There is one only for a power of a prime."""
    prime = next((divisor for divisor in range(2, order) if order % divisor == 0), order)
    for degree in range(1, order.bit_length()):
        if prime**degree == order:
            return _with_powers(FiniteField(prime, degree))
    return None


def _with_powers(field: FiniteField) -> FiniteField:
    """Tries each value for x ** degree until the powers of x run through the whole field."""
    for overflow in range(1, field.order):
        powers = [1]
        for _ in range(field.order - 1):
            carried, shifted = divmod(powers[-1] * field.prime, field.order)
            powers.append(field.add(shifted, overflow, times=carried))
        if powers.pop() == 1 and len(set(powers)) == len(powers):
            return FiniteField(field.prime, field.degree, tuple(powers))
    raise AssertionError("Every finite field has a primitive polynomial.")
