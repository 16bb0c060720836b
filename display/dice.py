"""Dice and their odds, as strips."""

from collections.abc import Iterator, Sequence

from display.marks import Label, Shape, Strip, Style
from display.pen import Pen
from engine.text import Message, msg
from engine.view import Dice, DieFace, Histogram

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a grid of three by three
MANY = 12
FAINT = 1 / 2000  # of the tallest bar: outcomes beyond this are left off the ends


def dice(block: Dice[str], style: Style) -> Iterator[Strip]:
    """The dice that count are black. The total stands to the right of the first line."""
    side, gap, big = _measures(len(block.faces), style)
    right = style.width - style.margin
    strip = Strip(side, [Label(right - big.width(block.total), (side - big.height) // 2, block.total, big)])
    lines: list[tuple[Strip, list[str]]] = [(strip, [])]
    x, end = style.margin, right - big.width(block.total) - gap
    caption = ""
    for face in block.faces:
        tile = _tile(face, side, style)
        if face.caption and not style.compact:
            _caption_below(tile, face.caption, style)
        elif face.caption and face.caption != caption:  # Once for a run of like dice.
            _caption_in_front(tile, face.caption, style)
        caption = face.caption
        if x + tile.width > end:
            lines.append((Strip(0), []))
            x, end = style.margin, right
        strip, said = lines[-1]
        strip.marks += [mark.moved(x, 0) for mark in tile.marks]
        strip.height = max(strip.height, tile.height)
        said.append(_said(face, style))
        x += tile.width + gap
    for number, (strip, said) in enumerate(lines, 1):
        if number < len(lines) or not style.compact:
            strip.height += gap
        if said:
            strip.said.append(", ".join(said))
        if number == 1 and block.total:
            strip.said.append(style.say(msg("Total: {total}", total=block.total)))
        yield strip


def _measures(count: int, style: Style) -> tuple[int, int, Pen]:
    """A die's side, the gap between dice, and the total's pen."""
    if style.compact:
        return style.px(17), style.px(2), Pen(style.px(19), bold=True)  # the least at which six pips stay apart
    if count > MANY:
        return style.px(23), style.px(2), Pen(style.px(19), bold=True)
    return style.px(44 if style.roomy else 36), style.px(5), Pen(style.px(30), bold=True)


def _said(face: DieFace[str], style: Style) -> str:
    said = f"{face.caption} {face.label}".strip()
    return said if face.counts else style.say(msg("{die} (not counted)", die=said))


class _Tile(Strip):
    width: int = 0


def _tile(face: DieFace[str], side: int, style: Style) -> _Tile:
    tile, pad, rim = _Tile(side), style.px(3), style.px(1 if style.compact else 2)
    pen = Pen(max(style.code.size, side // 2), bold=True) if face.label.lstrip("-").isdigit() else style.code
    wanted = max(side - 2 * pad, *(pen.width(word) for word in face.label.split()))
    if len(pen.wrap(face.label, wanted)) * pen.height > side - 2 * rim:
        wanted = pen.width(face.label)
    lines = [] if face.pips else pen.wrap(face.label, min(wanted, style.inner - 2 * pad))
    tile.width = width = max(side, *(pen.width(line) + 2 * pad for line in lines), 0)
    tile.height = height = max(side, len(lines) * pen.height + 2 * rim)
    tile.marks.append(Shape(0, 0, width, height, side // 6, 0 if face.counts else style.px(1)))
    for number, line in enumerate(lines):
        top = (height - len(lines) * pen.height) // 2 + number * pen.height
        tile.marks.append(Label((width - pen.width(line)) // 2, top, line, pen, white=face.counts))
    pip, pitch = side // 5 | 1, max(side * 27 // 100, style.px(5))
    radius = pip // 2 if pip > 3 else 0  # Rounded, so few pixels would be a cross.
    for row, column in (divmod(int(place), 3) for place in PIPS.get(face.pips, "")):
        x, y = ((side - pip) // 2 + (at - 1) * pitch for at in (column, row))
        tile.marks.append(Shape(x, y, pip, pip, radius, white=face.counts))
    return tile


def _caption_below(tile: _Tile, caption: str, style: Style) -> None:
    room = style.inner // 2
    tile.height = tile.write(0, tile.height, caption, style.small, room)
    tile.width = max(tile.width, *map(style.small.width, style.small.wrap(caption, room)))


def _caption_in_front(tile: _Tile, caption: str, style: Style) -> None:
    room, pad = style.inner // 2, style.px(2)
    width = max(map(style.small.width, style.small.wrap(caption, room))) + 2 * pad
    if width + tile.width > style.inner:
        _caption_below(tile, caption, style)
        return
    tile.marks = [mark.moved(width, 0) for mark in tile.marks]
    tile.height = max(tile.height, tile.write(pad, style.px(1), caption, style.small, room))
    tile.width += width


def _drawn_percent(chance: float, *, certain: bool) -> str:
    if chance <= 0.005:
        return "<1"
    if chance >= 0.995 and not certain:
        return ">99"
    return f"{100 * chance:.0f}%"


def percent_in_words(chance: float, *, certain: bool) -> Message:
    if chance < 0.001:
        return msg("under 0.1%")
    if chance > 0.999 and not certain:
        return msg("over 99.9%")
    whole, tenths = f"{100 * chance:.1f}".split(".")
    return msg("{whole}.{tenths}%", whole=whole, tenths=tenths)


def visible_outcomes(block: Histogram) -> Sequence[tuple[int, float]]:
    """Of many, those too faint to see are left off the ends."""
    if len(block.bars) <= 2 * MANY:
        return block.bars
    faint = max(chance for _, chance in block.bars) * FAINT
    kept = [n for n, (outcome, chance) in enumerate(block.bars) if chance > faint or outcome == block.marked]
    return block.bars[kept[0] : kept[-1] + 1]


def histogram(block: Histogram, style: Style) -> Iterator[Strip]:
    """Where there are too many outcomes for the panel, neighbours share a bar."""
    outcomes = visible_outcomes(block)
    share = -(-len(outcomes) * style.px(4) // style.inner)
    bins = [outcomes[start : start + share] for start in range(0, len(outcomes), share)]
    chances = [sum(chance for _, chance in members) for members in bins]
    names = [str(members[0][0]) for members in bins]

    pen, pitch = style.small, min(style.inner // len(bins), style.px(44))
    certain = len(block.bars) == 1
    percents = [_drawn_percent(chance, certain=certain) for chance in chances]
    headroom = pen.height if max(map(pen.width, percents)) < pitch else 0
    floor = headroom + style.px(28 if style.compact else 72 if style.roomy else 40)
    left = (style.width - pitch * len(bins)) // 2
    strip = Strip(floor + style.px(2) + pen.height, [Shape(left, floor, pitch * len(bins), style.px(1))])
    every = -(-(max(map(pen.width, names)) + style.px(7)) // pitch)
    for n, members in enumerate(bins):
        x, height = left + n * pitch, max(1, round((floor - headroom) * chances[n] / max(chances)))
        solid = any(outcome == block.marked for outcome, _ in members)
        width = pitch - style.px(1 if pitch < style.px(8) else 3)
        if solid:
            strip.marks.append(Shape(x, floor - height, width, height + style.px(2)))
        else:
            strip.marks.append(Shape(x, floor - height, width, height, line=style.px(1)))
        for words, y, wanted in (
            (names[n], floor + style.px(2), n % every == 0),
            (percents[n], floor - height - pen.height, headroom),
        ):
            start = x + (width - pen.width(words)) // 2
            if wanted and 0 <= start <= style.width - pen.width(words):
                strip.marks.append(Label(start, y, words, pen))
    said = (style.say(percent_in_words(chance, certain=certain)) for chance in chances)
    listed = ", ".join(f"{name}: {words}" for name, words in zip(names, said, strict=True))
    if share > 1:
        strip.said.append(style.say(msg("Odds in steps of {size}: {odds}", size=share, odds=listed)))
    else:
        strip.said.append(style.say(msg("Odds: {odds}", odds=listed)))
    yield strip
