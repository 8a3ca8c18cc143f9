"""Dates, times, ranges, money and units."""

import re

from aiprof.documents.maths.source import FULL_SIZE
from aiprof.documents.spoken.numbers import NUMBER, cardinal, number, ordinal, year


def _table(entries: str) -> dict[str, str]:
    return dict(entry.strip().split(" ", 1) for entry in entries.split(","))


_MONTHS = [
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
]
_MONTH = "|".join(f"{month}|{month[:3]}\\.?" for month in _MONTHS)
_CURRENCIES = _table("$ dollar, £ pound, € euro, ¥ yen, ₹ rupee")
_SCALES = _table(
    "k thousand, m million, mn million, b billion, bn billion, t trillion, tn trillion"
)
_MONEY = re.compile(
    rf"([$£€¥₹]) ?({NUMBER})(?: ?(thousand|[mb]illion|trillion|bn|mn|tn)\b|([kKmMbBT])\b)?"
)
_UNITS = _table("""
    m metre, km kilometre, cm centimetre, mm millimetre, µm micrometre, μm micrometre, nm nanometre,
    g gram, kg kilogram, mg milligram, µg microgram, μg microgram, lb pound, lbs pound, oz ounce,
    s second, sec second, ms millisecond, µs microsecond, μs microsecond, ns nanosecond, min minute,
    h hour, hr hour, hrs hour, yr year, yrs year, L litre, mL millilitre, ml millilitre, ft foot,
    mi mile, N newton, kN kilonewton, J joule, kJ kilojoule, MJ megajoule, cal calorie,
    kcal kilocalorie, eV electronvolt, W watt, mW milliwatt, kW kilowatt, MW megawatt, GW gigawatt,
    kWh kilowatt hour, V volt, mV millivolt, kV kilovolt, A amp, mA milliamp, mAh milliamp hour,
    Ω ohm, kΩ kilohm, Hz hertz, kHz kilohertz, MHz megahertz, GHz gigahertz, Pa pascal,
    kPa kilopascal, MPa megapascal, atm atmosphere, K kelvin, mol mole, mmol millimole, rad radian,
    dB decibel, kB kilobyte, KB kilobyte, MB megabyte, GB gigabyte, TB terabyte, bp base pair,
    mph mile per hour, rpm revolution per minute, ppm part per million, fps frame per second,
    kbps kilobit per second, Mbps megabit per second, Gbps gigabit per second, ¢ cent,
    °C degree Celsius, °F degree Fahrenheit, ° degree
""")
_PLURALS = {"foot": "feet", "yen": "yen", "kelvin": "kelvin", "penny": "pence"}
_NAME = "|".join(sorted(_UNITS, key=len, reverse=True))
_UNIT = rf"({_NAME})(⁻?[¹²³]|\^[-−]?[123]|(?<=m)[23]|(?<=/s)2)?(?![^\W\d]|\d)"
_COMPOUND = rf"{_UNIT}(?:(?:[/·⋅]| (?=\w+(?:⁻|/[a-z]))){_UNIT})*"
_QUANTITY = re.compile(rf"(?<![\w.^])(?P<amount>{NUMBER})(?P<gap>[ -]*)(?P<unit>{_COMPOUND})(?!\()")
_UNIT_ALONE = re.compile(
    rf"(?<![\w/])(?=(?:k?m/[sh]|rad/s|N/m|g/mol|k[gm]|[cm]m|[kMG]?Hz|°[CF])(?![A-Za-z])){_COMPOUND}"
)
_RANGE = re.compile(
    rf"(?<![\w.,/^−–-])([$£€]?)({NUMBER})(%|s)?( ?[–-] ?)[$£€]?({NUMBER})(?![\d/]|[–-]\d)"
)


def is_equation(match: re.Match[str]) -> bool:
    """Whether the sentence around `match` has a relation in it."""
    before = re.split(r"[.,;:!?] ", match.string[max(0, match.start() - 80) : match.start()])[-1]
    after = re.split(r"[.,;:!?] ", match.string[match.end() : match.end() + 80])[0]
    return bool(re.search("[=≈≠≤≥<>+×]", before + after))


def _plural(name: str) -> str:
    head = re.split(" per | Celsius| Fahrenheit", name)[0]
    return _PLURALS.get(head, head if head.endswith("z") else head + "s") + name[len(head) :]


def say_dates_and_times(text: str) -> str:
    text = re.sub(
        r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b",
        lambda match: f"{_MONTHS[int(match[2]) - 1]} {match[3]}, {match[1]}",
        text,
    )
    text = re.sub(
        rf"\b({_MONTH}) ([0-3]?\d)\b(?![.,:]\d|%)",
        lambda match: f"{_month(match[1])} {ordinal(int(match[2]))}",
        text,
    )
    text = re.sub(
        rf"(?<![\w.,-])([0-3]?\d) ({'|'.join(_MONTHS)})\b",
        lambda match: f"the {ordinal(int(match[1]))} of {match[2]}",
        text,
    )
    text = re.sub(r"\b(\d\d?) ?([ap]m)\b", lambda match: f"{match[1]} {match[2].upper()}", text)
    text = re.sub(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?![\d:])", _time, text)
    text = re.sub(r"(?<=0s)[–-](?=\d)", " to ", text)
    return re.sub(r"(?:['’]|\b)(1\d\d0|20\d0|(?:(?<=['’])|(?<=the ))[1-9]0)['’]?s\b", _decade, text)


def _month(written: str) -> str:
    return next(month for month in _MONTHS if month[:3] == written[:3])


def _time(match: re.Match[str]) -> str:
    if re.search(r"(?i)\b(?:ratio|scale|odds)\b[^.,;]{0,20}$", match.string[: match.start()]):
        return match[0]
    hour, minute = cardinal(int(match[1])), int(match[2])
    rest = match.string[match.end() :]
    half = re.match(r"(?i) ?[ap] ?m\b", rest)
    if minute:
        return f"{hour} {'oh ' * (minute < 10)}{cardinal(minute)}" + " " * bool(half)
    return f"{hour} " if half else f"{hour} o'clock"


def _decade(match: re.Match[str]) -> str:
    value = int(match[1])
    return re.sub("y$", "ie", year(value) if value > 99 else cardinal(value)) + "s"


def say_ranges(text: str) -> str:
    return _RANGE.sub(_range, text)


def _range(match: re.Match[str]) -> str:
    currency, low, suffix, dash, high = match.groups("")
    falling = float(high.replace(",", "")) < float(low.replace(",", ""))
    if is_equation(match) or (falling and " " in dash and len(low) != 4):
        return match[0]
    joint = "and" if match.string.endswith("etween ", 0, match.start()) else "to"
    return f"{low}{suffix} {joint} {currency}{high}"


def say_money(text: str) -> str:
    text = re.sub(r"\b[A-Z]{1,2}(?=\$\d)", r"\g<0> ", text)
    text = re.sub(rf"(?<![\d.,])({NUMBER}) ?([€£])(?! ?\d)", r"\2\1", text)
    text = re.sub(rf"([$£€¥₹]{NUMBER})/(?=[a-z])", r"\1 per ", text)
    return _MONEY.sub(_money, text)


def _money(match: re.Match[str]) -> str:
    name, amount, scale = _CURRENCIES[match[1]], match[2], match[3] or match[4]
    if scale:
        return f"{number(amount)} {_SCALES.get(scale.lower(), scale)} {_plural(name)}"
    whole, _, cents = amount.partition(".")
    before, after = match.string[: match.start()][-4:], match.string[match.end() :][:2]
    if not cents and re.search(r"(?i)\ban? $", f" {before}") and re.match(" [a-z]", after):
        return f"{number(amount)} {name}"
    if len(cents) != 2 or match[1] not in "$£€":
        return _count(amount, name)
    parts = [_count(whole, name)] if whole.strip("0") or not int(cents) else []
    if int(cents):
        parts.append(_count(cents.lstrip("0"), "penny" if name == "pound" else "cent"))
    return " and ".join(parts)


def _count(amount: str, name: str) -> str:
    return f"{number(amount)} {name if amount == '1' else _plural(name)}"


def say_units(text: str) -> str:
    text = re.sub(r"[°º˚] ?([CF])\b", r"°\1", text.replace("℃", "°C").replace("℉", "°F"))
    text = re.sub(r"(?<=\d)[eE]([-+]?\d+)\b", r" × 10^\1", text)
    text = re.sub(r"(?<=\d)[kM]\b|(?<=\d\d)K\b", _thousands, text)
    text = _QUANTITY.sub(_quantity, text)
    # After a power of ten, as in 3 × 10⁸ m/s.
    text = re.sub(
        rf"(10(?:[⁻⁰¹²³⁴-⁹]+|\^[-−]?\d+)) (?P<unit>{_COMPOUND})",
        lambda match: f"{match[1]} {_unit(match['unit'], plural=True)}",
        text,
    )
    return _UNIT_ALONE.sub(lambda match: _unit(match[0], plural=True), text)


def _thousands(match: re.Match[str]) -> str:
    return match[0] if is_equation(match) else f" {_SCALES[match[0].lower()]}"


def _quantity(match: re.Match[str]) -> str:
    amount, gap, unit = match["amount"], match["gap"], match["unit"]
    # The m in 2m + 1 is a variable, and the A in 3A is a label.
    if not gap and re.fullmatch("[A-Za-z][²³]?", unit) and (unit == "A" or is_equation(match)):
        return match[0]
    if " -" in gap or (unit == "A" and re.match(" [A-Za-z]{4}", match.string[match.end() :])):
        return match[0]
    # The digits are kept for a fraction before them.
    said = amount if len(amount) < 4 else number(amount)
    return f"{said} {_unit(unit, plural=amount != '1' and gap != '-')}"


def _unit(written: str, *, plural: bool) -> str:
    above: list[tuple[str, str]] = []
    below: list[tuple[str, str]] = []
    for match in re.finditer(_UNIT, written):
        power = (match[2] or "1").translate(FULL_SIZE).replace("−", "-")
        divides = "-" in power or "/" in written[: match.start()]
        (below if divides else above).append((_UNITS[match[1]], power[-1]))
    if plural and above:
        above[-1] = (_plural(above[-1][0]), above[-1][1])
    return " ".join([*(_raised(*u) for u in above), *(f"per {_raised(*u)}" for u in below)])


def _raised(name: str, power: str) -> str:
    if re.search("metre|foot|feet|mile", name):
        return {"2": "square ", "3": "cubic "}.get(power, "") + name
    return name + {"2": " squared", "3": " cubed"}.get(power, "")
