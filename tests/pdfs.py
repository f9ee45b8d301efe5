"""PDFs for the tests. All of their text is invented."""

import io
from pathlib import Path
from random import Random

import numpy as np
import pypdf
import pypdfium2
from PIL import Image

import saransha_resources
from saransha.reading.sinhala import glyphs
from typeset import BOLD, Typesetter

SAMPLES = saransha_resources.FOLDER / "samples"
JUDGMENT = SAMPLES / "Fictional judgment.pdf"
ENGLISH_ACT = SAMPLES / "Fictional Act in English.pdf"
SINHALA_ACT = SAMPLES / "Fictional Act in Sinhala.pdf"
SOURCES = Path(__file__).parents[1] / "tools" / "samples"

ENACTING = "BE it enacted by the Parliament of the Democratic Socialist Republic of Sri Lanka as follows:-"
SCAN = "q 595 0 0 842 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID FF8080FF> EI Q"

# One sentence, and the same as its glyphs stand on the page.
SINHALA = "මේ පනත යටතේ අමාත්‍යවරයා විසින් නියෝග සාදනු ලැබිය හැකි ය."
SINHALA_AS_DRAWN = "ෙම් පනත යටෙත් අමාත්‍යවරයා විසින් නිෙයා\u0dcaග සාදනු ලැබිය හැකි ය."

_NOUNS = [
    "tenant",
    "landlord",
    "court",
    "witness",
    "surveyor",
    "notary",
    "lease",
    "deed",
    "boundary",
    "rent",
    "notice",
    "land",
    "house",
    "road",
    "well",
]
_VERBS = ["described", "signed", "disputed", "accepted", "examined", "measured", "received", "produced"]


def prose(sentences, seed=0):
    random = Random(seed)
    return " ".join(
        "The {} {} the {} before the {} had seen the {}.".format(
            random.choice(_NOUNS), random.choice(_VERBS), *random.sample(_NOUNS, 3)
        )
        for _ in range(sentences)
    )


def setter_of(*paragraphs, **options):
    setter = Typesetter(**options)
    for paragraph in paragraphs:
        setter.paragraph(paragraph)
    return setter


def act(*paragraphs):
    """A paragraph may be a tuple of text, indent and marginal note."""
    setter = setter_of("AN ACT TO REGULATE FERRIES.", ENACTING)
    setter.paragraph("1. This Act may be cited as the Ferries Act, No. 7 of 2099.", note="Short title")
    for paragraph in paragraphs:
        text, indent, note = (paragraph, 0, "") if isinstance(paragraph, str) else paragraph
        setter.paragraph(text, indent=indent, note=note)
    return setter


def judgment(*paragraphs):
    setter = Typesetter()
    setter.paragraph("IN THE SUPREME COURT OF SRI LANKA", font=BOLD, centred=True)
    for paragraph in ("1. First Example Ltd", "2. Second Example Ltd", "Decided on : 09.03.2099", "ALPHA, J."):
        setter.paragraph(paragraph)
    for paragraph in paragraphs:
        text, indent = (paragraph, 0) if isinstance(paragraph, str) else paragraph
        setter.paragraph(text, indent=indent)
    return setter


def typed(drawn, encoding):
    """The font's codes for drawn Sinhala, longest glyphs first."""
    codes = {text: chr(code) for code, text in sorted(glyphs(encoding).items(), reverse=True)}
    typed = ""
    while drawn:
        text = next((drawn[:size] for size in range(5, 0, -1) if drawn[:size] in codes), drawn[0])
        typed, drawn = typed + codes.get(text, text), drawn[len(text) :]
    return typed


def locked(pdf, user_password):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    writer.encrypt(user_password, "owner", algorithm="AES-256")
    return written(writer)


def turned(pdf, degrees):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf))
    for page in writer.pages:
        page.rotate(degrees)
    return written(writer)


def written(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def scanned(pdf, *, dpi=200, skew=0.0, grain=0, paper=None):
    """Pictures of the pages, turned anticlockwise. Black and white, unless the paper is given a shade."""
    random, pictures = np.random.default_rng(0), []
    for page in pypdfium2.PdfDocument(pdf if isinstance(pdf, bytes) else pdf.pdf()):
        picture = page.render(scale=dpi / 72, grayscale=True).to_pil()
        grey = np.asarray(picture.rotate(skew, Image.Resampling.BICUBIC, expand=abs(skew) > 45, fillcolor=255))
        grey = grey + grain * random.standard_normal(grey.shape)
        shaded = np.clip(grey * np.linspace(paper, 240, grey.shape[1]) / 255, 0, 255) if paper else None
        pictures.append(Image.fromarray(shaded.astype(np.uint8) if paper else grey > 150))
    file = io.BytesIO()
    pictures[0].save(file, "PDF", resolution=dpi, save_all=True, append_images=pictures[1:])
    return file.getvalue()
