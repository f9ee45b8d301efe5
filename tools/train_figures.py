"""Trains the reader of figures on worn print that it makes itself. Needs torch, and the fonts named in the manual.

python tools/train_figures.py FONT...
"""

import re
import string
import sys
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import saransha_resources
from saransha.reading.ocr.figure_model import ALPHABET, HEIGHT, LAYERS, LETTER, as_input, padding

STEPS, BATCH = 14_000, 32
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiv")
_SINHALA = ("අ", "ආ", "ඇ", "ඈ", "ඉ", "ඊ", "උ", "එ", "ඔ", "ඕ", "ව", "ය", "ද", "ම", "වන", "අංක", "හා", "වූ", "රු", "ඒ", "දී")
# Those that could be taken for figures or Roman numerals by their shapes alone are left out.
_LATIN = [letter for letter in string.ascii_letters + "%$&" if letter not in "ivxIVXlOo"]
_USUAL_SETTINGS = ("{}", "{}", "{}", "{}.", "{},", "({})", "({})")
_RARE_SETTINGS = (
    *("({}),", "{})", "({}", "[{}]", "{number}({})", "{};", "{}:", "{}/-", "“{}", "{}”.", "{}th"),
    *(
        "No.{}",
        "{letters}.{}",
        "{letters}/{}",
        "{}{letters}",
        "{}(a)",
        "{}?",
        "{}%",
        "({}%)",
        "{}]",
        "{}—",
        "1{}",
        "{}1",
    ),
)
_UNUSUAL = re.compile("ital|obli|slant|sans|mono|type|bright|heros|adventor|cursor|carlito", re.IGNORECASE)
_LABELS = str.maketrans("[];:?—", "(),..-", "“”")


def invented(random: Random, length: int) -> str:
    """A figure as legal documents print them, with about so many digits."""
    digits = "".join(random.choices(string.digits, k=length))
    if length > 3 and random.random() < 0.6:
        for at in sorted(random.sample(range(1, length), random.randint(1, 2)), reverse=True):
            digits = digits[:at] + random.choice(",,,../-") + digits[at:]
    kind = random.random()
    if kind < 0.12 and length < 4:
        digits = random.choice((str.lower, str.upper))(random.choice(_ROMAN))
    elif kind < 0.3:
        letters = random.choice(_SINHALA) if random.random() < 0.6 else random.choice(_LATIN)
        digits = random.choice((letters, digits + letters, digits + letters))
    setting = random.choice(_RARE_SETTINGS if random.random() < 0.3 else _USUAL_SETTINGS)
    return setting.format(digits, number=random.randint(1, 30), letters="".join(random.choices(_LATIN, k=2)))


def printed(text: str, latin: ImageFont.FreeTypeFont, sinhala: ImageFont.FreeTypeFont, random: Random) -> Image.Image:
    """Set letter by letter, and then worn, inked and copied badly."""
    page = Image.new("L", (70 * len(text) + 40, 96))
    draw, x, spacing = ImageDraw.Draw(page), 12.0, random.uniform(-1.5, 4)
    for part in re.findall("[\u0d80-\u0dff]+|.", text):
        font = sinhala if "\u0d80" < part < "\u0dff" else latin
        x += random.uniform(0, 5) * (part == ")")
        draw.text((x, 62 + random.gauss(0, 0.6)), part, font=font, fill=255, anchor="ls")
        x += font.getlength(part) + spacing + random.uniform(0, 5) * (part == "(")
    if random.random() < 0.15:
        left, top = random.uniform(8, x), random.uniform(18, 70)
        draw.ellipse((left, top, left + random.uniform(1, 4), top + random.uniform(1, 4)), fill=255)
    page = page.crop((0, 0, round(x) + 12, page.height)).rotate(random.gauss(0, 0.8), Image.Resampling.BILINEAR)
    scale = random.uniform(0.45, 0.9)
    size = round(page.width * scale * random.uniform(0.75, 1.2)), round(page.height * scale)
    ink = np.asarray(page.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.7))).resize(size), dtype=np.float32)
    noise = np.random.default_rng(random.getrandbits(32))
    ink /= ink.max()
    for grain, strength in ((2, random.uniform(0, 0.16)), (7, random.uniform(0, 0.16))):
        coarse = noise.standard_normal((size[1] // grain + 1, size[0] // grain + 1), dtype=np.float32)
        ink += strength * np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC)) * (ink > 0.04)
    threshold, contrast = random.uniform(0.17, 0.62), random.choice((2.5, 50, 50))
    return Image.fromarray((255 * np.clip(0.5 - contrast * (ink - threshold), 0, 1)).astype(np.uint8))


def network() -> torch.nn.Sequential:
    layers, before = [], 1
    for channels, size, step in LAYERS:
        convolution = torch.nn.Conv2d(before, channels, size, step, padding(*size))
        layers.append(torch.nn.Sequential(convolution, torch.nn.BatchNorm2d(channels), torch.nn.ReLU()))
        before = channels
    return torch.nn.Sequential(*layers[:-1], layers[-1][:1])


def train(files: list[Path]) -> None:
    random = Random(0)
    torch.manual_seed(0)
    sinhala = [ImageFont.truetype(file, 40) for file in files if "Sinhala" in file.name]
    latin = [ImageFont.truetype(file, 52) for file in files if "Sinhala" not in file.name]
    # Old print is mostly upright, and has serifs.
    latin += 3 * [font for font in latin if not _UNUSUAL.search(" ".join(map(str, font.getname())))]
    model = network()
    optimiser = torch.optim.AdamW(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=STEPS, pct_start=0.1)
    for step in range(STEPS):
        length = random.choice((1, 1, 2, 2, 2, 3, 4, 4, 6))
        texts = [invented(random, length) for _ in range(BATCH)]
        inputs = [as_input(printed(text, random.choice(latin), random.choice(sinhala), random)) for text in texts]
        batch = torch.zeros(BATCH, 1, HEIGHT, max(one.shape[1] for one in inputs))
        for at, one in enumerate(inputs):
            batch[at, 0, :, : one.shape[1]] = torch.from_numpy(one)
        labels = [re.sub(f"[^{re.escape(ALPHABET)}]+", LETTER, text.translate(_LABELS)) for text in texts]
        loss = torch.nn.functional.ctc_loss(
            model(batch)[:, :, 0].permute(2, 0, 1).log_softmax(2),
            torch.tensor([ALPHABET.index(sign) for sign in "".join(labels)]),
            [(one.shape[1] + 3) // 4 for one in inputs],
            list(map(len, labels)),
            zero_infinity=True,
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    arrays = {}
    for at, layer in enumerate(model.eval()):
        fused = torch.nn.utils.fuse_conv_bn_eval(layer[0], layer[1]) if len(layer) > 1 else layer[0]
        arrays[f"weights{at}"], arrays[f"bias{at}"] = (p.detach().half().numpy() for p in (fused.weight, fused.bias))
    np.savez_compressed(saransha_resources.FOLDER / "weights" / "figures.npz", **arrays)


if __name__ == "__main__":
    train(sorted(map(Path, sys.argv[1:])))
