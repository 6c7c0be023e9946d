import gzip

import numpy as np
import pytest
from sklearn.decomposition import LatentDirichletAllocation

from support.corpus import examples
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.model.inputs.sequence import Tokens
from winnow.model.inputs.topics import Topics, mix
from winnow.text.document import analyse
from winnow.text.keys import key
from winnow_lab.training.inputs import encode, fit_input
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Recipe, load_recipe
from winnow_lab.training.trainer import train
from winnow_lab.training.word_vectors import read_vectors, with_vectors

WORDS = np.array([key(word) for word in ("bridge", "café", "absent")])
GLOVE = "the 9 9\nbridge 1 2\n. . . 7 7\ncafé -3e-1 4\nBridge 8 8\n"


def fitted_on(spec, texts):
    fitted = fit_input(spec, [spec.measure(analyse(Article(text))) for text in texts], np.arange(len(texts)))
    return lambda article: encode(spec, fitted.arrays, [spec.measure(analyse(article))]).toarray()[0]


def test_tokens_keep_their_order_and_are_cut_or_padded():
    row = fitted_on(Tokens(length=8), ["bridge harbour"])
    bridge, harbour, *padding = row(Article("unheard harbour", "Bridge"))
    assert {bridge, harbour} == {1, 2}
    assert padding == [0] * 6
    assert row(Article("harbour bridge " * 50)).tolist() == [harbour, bridge] * 4
    assert not row(Article("")).any()


@pytest.mark.parametrize(
    "content",
    [
        GLOVE.encode(),
        gzip.compress(GLOVE.encode()),
        ("5 2\n" + GLOVE.replace("\n", " \n")).encode(),
        (GLOVE.partition("\n")[2] + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
    ],
    ids=["glove", "gzipped", "fasttext", "notepad"],
)
def test_vector_files(content, tmp_path):
    (tmp_path / "vectors").write_bytes(content)
    np.testing.assert_allclose(read_vectors(tmp_path / "vectors", WORDS), [[1, 2], [-0.3, 4], [np.nan] * 2])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "none of the texts' words"),
        (b"other 1 2\n", "none of the texts' words"),
        (b"the 1 2 3\nbridge 1 2", "Line 2"),
        (b"bridge 1 nan\n", "Line 1"),
        (b"Just some prose, not vectors.\n", "Line 1"),
        (bytes(range(256)) * 1000, "GloVe"),
    ],
    ids=["empty", "other words", "cut short", "nan", "prose", "binary"],
)
def test_other_files_are_refused(content, cause, tmp_path):
    (tmp_path / "vectors").write_bytes(content)
    with pytest.raises(WinnowError, match=cause):
        read_vectors(tmp_path / "vectors", WORDS)


def test_a_network_starts_from_the_vectors_and_its_bundle_hides_their_folder(tmp_path):
    vector = np.array([0.125, -0.375, 0.625], np.float32)
    (tmp_path / "glove.txt").write_text(f"council {' '.join(map(str, vector))}\n")
    learner = {"algorithm": "cnn", "inputs": ["words"], "params": {"epochs": 1, "learning_rate": 0}}
    recipe = Recipe(name="net", folds=2, inputs={"words": {"kind": "tokens"}}, learners={"net": learner})
    bundle = train(examples(30), with_vectors(recipe, tmp_path / "glove.txt"), jobs=Jobs(workers=1)).bundle
    assert vector.tobytes() in bundle.parts["learners/net"]["onnx"].tobytes()
    assert bundle.manifest.inputs["words"].vectors == "glove.txt"
    assert tmp_path.name not in bundle.manifest.model_dump_json()


def test_a_changed_file_makes_another_recipe_for_the_cache(tmp_path):
    recipes = []
    for content in ("bridge 1 2", "bridge 1 3"):
        (tmp_path / "glove.txt").write_text(content)
        recipes.append(with_vectors(load_recipe("jiang"), tmp_path / "glove.txt"))
    assert recipes[0] != recipes[1]


def test_vectors_need_a_network(tmp_path):
    (tmp_path / "glove.txt").write_text("bridge 1 2")
    with pytest.raises(WinnowError, match="no network"):
        with_vectors(load_recipe("rezaei"), tmp_path / "glove.txt")


def test_topic_mixes_agree_with_scikit_learn():
    random = np.random.default_rng(0)
    counts = random.poisson(random.dirichlet([0.3] * 3, 60) @ np.eye(3).repeat(5, axis=1) * 10)
    model = LatentDirichletAllocation(3, random_state=0).fit(counts)
    for row, expected in zip(counts, model.transform(counts), strict=True):
        ours = mix(np.arange(15).repeat(row), model.exp_dirichlet_component_.T) + model.doc_topic_prior_
        np.testing.assert_allclose(ours / ours.sum(), expected, atol=0.01)


def test_a_headline_on_its_texts_topic_is_similar_without_sharing_a_word():
    similarity = fitted_on(Topics(topics=2), ["ferry harbour tide sail", "nurse clinic vaccine ward"] * 20)
    assert similarity(Article("harbour tide sail", "ferry")) > 0.9
    assert similarity(Article("harbour tide sail", "vaccine")) < 0.1
    assert similarity(Article("harbour tide sail")) == 0
