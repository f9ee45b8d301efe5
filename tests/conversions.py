"""Models in the formats that the hub's small ones do not come in."""

import io
import json
import random


def write_gguf(folder, file, pooling=None, tensors_a_part=0):
    """A Llama-shaped model with a byte-pair vocabulary, as SmolLM2 is, in half precision."""
    import gguf
    from safetensors.torch import load_file

    shape = json.loads((folder / "config.json").read_bytes())
    heads = {"q_proj": shape["num_attention_heads"], "k_proj": shape["num_key_value_heads"]}
    writer = gguf.GGUFWriter(file, "llama", split_max_tensors=tensors_a_part)
    writer.add_block_count(shape["num_hidden_layers"])
    writer.add_context_length(shape["max_position_embeddings"])
    writer.add_embedding_length(shape["hidden_size"])
    writer.add_feed_forward_length(shape["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(shape["rope_theta"])
    writer.add_layer_norm_rms_eps(shape["rms_norm_eps"])
    if pooling:
        writer.add_pooling_type(gguf.PoolingType[pooling])

    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape["num_hidden_layers"])
    for name, weights in load_file(folder / "model.safetensors").items():
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs of a head's values, and transformers its two halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).transpose(1, 2).reshape(weights.shape)
        values = weights.half() if weights.ndim > 1 else weights.float()
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), values.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def write_laser(folder, sentences):
    """A checkpoint laid out as LASER2's is, with small layers of random weights."""
    import sentencepiece
    import torch

    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(sentence.lower() for sentence in sentences),
        model_writer=model,
        vocab_size=200,
        hard_vocab_limit=False,
        minloglevel=2,
    )
    (folder / "laser2.spm").write_bytes(model.getvalue())
    speller = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    # The checkpoint numbers the pieces in an order of its own.
    pieces = [speller.id_to_piece(number) for number in range(3, len(speller))]
    random.Random(0).shuffle(pieces)
    dictionary = {piece: number for number, piece in enumerate(["<s>", "<pad>", "</s>", "<unk>", *pieces])}
    torch.manual_seed(0)
    layers = torch.nn.ModuleDict(
        {"embed_tokens": torch.nn.Embedding(len(dictionary), 16), "lstm": torch.nn.LSTM(16, 12, 2, bidirectional=True)}
    )
    sizes = {"num_embeddings": len(dictionary), "embed_dim": 16, "hidden_size": 12, "num_layers": 2}
    params = sizes | {"padding_idx": 1, "bidirectional": True, "left_pad": True, "padding_value": 0.0}
    torch.save({"params": params, "model": layers.state_dict(), "dictionary": dictionary}, folder / "laser2.pt")
    return layers, dictionary, speller
