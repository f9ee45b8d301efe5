import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from pdfs import prose
from saransha.methods.common.passages import quotable
from saransha.methods.judgments.disposition import order_of
from saransha.methods.judgments.issues import issues_of
from saransha.methods.judgments.ngrams import ngrams_of
from saransha.methods.judgments.role_cues import Cues
from saransha.methods.judgments.role_model import RoleModel
from saransha.methods.judgments.roles import LEARNED_ROLES, role_probabilities, roles_of
from saransha.reading.unpaged.plain import read_plain_text
from saransha.structure.analysis import analyse
from saransha.training.roles import train_roles

CAPTION = ("IN THE SUPREME COURT OF SRI LANKA", "Decided on : 09.03.2099", "ALPHA, J.")
LEAVE = "This Court granted leave to appeal on the following questions of law:"
LEASE = "Did the High Court err in holding that the lease needed no writing?"
EXAMPLES = {
    "FAC": "The tenant signed the lease in {} and paid the rent.",
    "Argument": "Counsel submitted that notice was given in {}.",
    "ANALYSIS": "In our view the notice of {} was not enough.",
}


def roles_in(document, sentences, texts):
    ngrams = ngrams_of(texts)
    return roles_of(document, sentences, texts, Cues(texts, ngrams), role_probabilities(ngrams), order_of(document))


def judgment_of(*paragraphs):
    text = "\n\n".join([*CAPTION, prose(4), *paragraphs, prose(3, 1), "The appeal is dismissed with costs."])
    return replace(analyse(read_plain_text(text)), kind="judgment")


def labelled(document):
    sentences = quotable(document, document.outline.body)
    texts = [document.quote(sentence) for sentence in sentences]
    return sentences, texts, roles_in(document, sentences, texts)


def role_of(words, *paragraphs):
    _, texts, roles = labelled(judgment_of(*paragraphs))
    (role,) = (role for text, role in zip(texts, roles, strict=True) if words in text)
    return role


def issues(*paragraphs):
    document = judgment_of(*paragraphs)
    sentences, texts, roles = labelled(document)
    asked = [at for at, role in enumerate(roles) if role == "issue"]
    return [texts[asked[at]].rpartition(": ")[2] for at in issues_of(document, [sentences[at] for at in asked])]


def cases(*labels):
    return [[(EXAMPLES[label].format(2000 + case), label) for label in labels for _ in range(3)] for case in range(10)]


@pytest.mark.parametrize(
    ("sentence", "role"),
    [
        ("It was contended that the lease was void.", "argument"),
        ("Learned Counsel submitted that we should hold that the lease was void.", "argument"),
        ("The position of the learned State Counsel is that the lease was void.", "argument"),
        ("According to the Petitioner, the lease was void.", "argument"),
        ("Counsel argued that the question is whether the lease was void.", "argument"),
        ("The learned District Judge was of the view that the lease was void.", "history"),
        ("The learned Magistrate, relying on the rule in Alpha v. Beta, held that the lease was void.", "history"),
        ("The learned Magistrate held “I am of the view that the lease was void”.", "history"),
        ("In Alpha v. Beta this Court held that the lease was void.", "reasoning"),
        ("If I hold that the lease was void, the rent must be repaid.", "reasoning"),
        ("I hold that the learned Judge erred when he found that the lease was void.", "holding"),
        ("Although Counsel argued otherwise, I am of the view that the lease was void.", "holding"),
        ("It is the considered view of this Court that the lease was void.", "holding"),
        ("Thus, I uphold the objection that the lease was void.", "holding"),
        ("Hence, the contention of the Defendant that the lease was void is without merit.", "holding"),
        ("Therefore, counsel submitted that the lease was void and the appeal must fail.", "argument"),
        ("The Petitioner invites this Court to say that the lease was void.", "argument"),
        ("The Respondent raised the following preliminary objections: a. The lease was void.", "argument"),
        ("The question is whether the High Court held on good evidence that the lease was void.", "issue"),
        ("We must therefore decide whether the lease was void.", "issue"),
    ],
)
def test_a_sentence_belongs_to_whoever_speaks_in_it(sentence, role):
    assert role_of("lease was void", sentence) == role


@pytest.mark.parametrize(
    ("opening", "role"),
    [("Counsel submitted that no notice came.", "argument"), ("The High Court held that no notice came.", "history")],
)
def test_anothers_words_run_on_until_the_court_resumes(opening, role):
    paragraph = f"{opening} Therefore the objection must be upheld. I cannot agree with that. I hold that it came."
    found = [role_of(words, paragraph) for words in ("must be upheld", "cannot agree", "I hold")]
    assert found == [role, "reasoning", "holding"]


def test_anothers_words_end_with_the_paragraph_unless_they_announce_more():
    finding = "I hold that the deed is a forgery."
    assert role_of("forgery", "The learned Judge found that no notice came.", finding) == "holding"
    assert role_of("forgery", "The learned Judge concluded as follows:", finding) == "history"


def test_the_court_resumes_when_it_says_that_the_judge_below_was_right():
    approval = "This objection has been rightly rejected by the learned Judge. The defence is plainly not genuine."
    assert role_of("not genuine", approval) != "history"
    submission = "Counsel submitted that no notice came. The learned Judge wrongly held that it did."
    assert role_of("wrongly held", submission) == "argument"


def test_a_conclusion_that_is_counsels_or_only_supposed_is_no_holding():
    conclusion = "Therefore, the appeal must fail."
    assert role_of("must fail", f"Counsel submitted that no notice came. {conclusion}") == "argument"
    assert role_of("must fail", "Therefore, if no notice came, the appeal must fail.") != "holding"


def test_the_counsel_and_the_court_in_a_precedent_are_not_those_of_this_case():
    account = (
        "In the said case, the tenant was a ferryman. Counsel for the tenant submitted that he had no notice. "
        "The Court of Appeal held that the lease had ended."
    )
    assert [role_of(words, account) for words in ("no notice", "had ended")] == [None, None]


def test_a_prayer_and_a_quotation_decide_nothing():
    prayer = ["The Petitioner prayed for the following reliefs:", "(a) that the appeal is allowed;", "(b) for costs."]
    assert role_of("is allowed", *prayer) == "argument"
    quotation = ["In Alpha v. Beta the court said:", "“I hold that a lease needs no writing. The appeal is allowed.”"]
    assert [role_of(words, *quotation) for words in ("I hold", "is allowed")] == [None, None]


def test_questions_on_which_leave_was_granted_come_first_and_once():
    found = issues(
        "At the trial the parties raised the following issues:",
        "(a) Was the deed signed by the tenant?",
        prose(4, 2),
        "The next question is whether the rent was paid.",
        prose(4, 3),
        LEAVE,
        f"(a) {LEASE}",
        prose(4, 4),
        LEASE,
    )
    assert found == [f"(a) {LEASE}", "The next question is whether the rent was paid."]


def test_a_question_that_appears_only_with_its_answer_is_an_issue():
    assert issues("I answer the questions of law as follows:", f"(a) {LEASE}", "No.") == [f"(a) {LEASE}"]


def test_grounds_that_are_not_put_as_questions_are_issues_where_leave_was_granted_on_them():
    ground = "(a) The High Court erred in law in admitting the deed."
    assert issues(LEAVE, ground) == [ground]
    assert issues("Counsel submitted as follows:", ground) == []


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["In Alpha v. Beta the court posed the following questions:", f"(a) {LEASE}"],
        ["The witness was cross-examined on it.", "Q: Did the tenant sign the deed that day?"],
        ["The rent was never paid. Why would a tenant behave so? No reason was given."],
        ["We need not address the question whether the lease was void."],
    ],
)
def test_other_questions_are_not_issues(paragraphs):
    assert issues(*paragraphs) == []


def test_a_dissent_is_only_a_dissent_in_any_language():
    dissent = ["BETA, J.", f"I am unable to agree with my brother. {prose(6, 2)}", "I hold that the lease was void."]
    document = judgment_of("The appeal is dismissed.", *dissent, "The question is whether rent was paid.")
    start = document.text.index("BETA")
    for language in ("en", "fr"):
        sentences, _, roles = labelled(replace(document, language=language))
        assert {role for span, role in zip(sentences, roles, strict=True) if span[0] > start} == {"dissent"}
        before = {role for span, role in zip(sentences, roles, strict=True) if span[0] < start}
        assert "dissent" not in before
        assert (before == {None}) == (language == "fr")


@pytest.mark.parametrize("texts", [[], ["…"], ["It rained.", "We agree."], ["The lease is void."] * 30])
def test_probabilities_are_finite_and_repeatable(texts):
    found = role_probabilities(ngrams_of(texts))
    assert (found.shape, found.dtype) == ((len(texts), len(LEARNED_ROLES)), np.float32)
    assert np.allclose(found.sum(axis=1), 1)
    assert np.array_equal(found, role_probabilities(ngrams_of(texts)))


def test_no_sentences_have_no_roles():
    assert roles_in(judgment_of(), [], []) == []


@pytest.mark.parametrize("count", [1, 2, 3])
def test_training_data_may_lack_roles(count):
    labels = list(EXAMPLES)[:count]
    model, scores = train_roles(cases(*labels))
    found = model.probabilities(ngrams_of([text for text, _ in cases(*labels)[0]]))
    roles = ["facts", "argument", "reasoning"][:count]
    assert [LEARNED_ROLES[at] for at in found.argmax(axis=1)[::3]] == roles
    assert np.isfinite(found).all()
    assert (scores.f1, scores.macro_f1) == (dict.fromkeys(roles, 1), 1)


def test_the_command_trains_a_model_or_says_what_is_wrong(tmp_path):
    def train(judgments):
        lines = ({"sentences": [{"text": text, "label": label} for text, label in case]} for case in judgments)
        (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, lines)))
        call = ["train", "roles", tmp_path / "cases.jsonl", "--output", tmp_path / "roles.npz"]
        return subprocess.run([sys.executable, "-m", "saransha_desktop", *call], capture_output=True, text=True)

    run = train(cases(*EXAMPLES))
    assert (run.returncode, "Macro-F1" in run.stderr) == (0, True)
    assert RoleModel.load(tmp_path / "roles.npz").biases.shape == (len(LEARNED_ROLES),)
    run = train([[("It rained.", "weather")]])
    assert (run.returncode, "'weather' is not one of" in run.stderr) == (2, True)
    with pytest.raises(ValueError, match="at least 10"):
        train_roles(cases("FAC")[:2])


def test_the_law_on_a_party_who_asserts_is_not_that_partys_argument():
    assert role_of("burden", "It is well settled that the burden lies on the party who asserts a fact.") != "argument"


def test_every_item_of_counsels_list_is_argument():
    items = ["(a) The land was never identified.", "(b) The deed is void.", "(c) The rent was paid in full."]
    assert role_of("rent was paid", "Learned Counsel for the Appellant submitted as follows:", *items) == "argument"
