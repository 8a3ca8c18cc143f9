"""A tiny Llama checkpoint with random weights."""

import json

import numpy as np
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

CONFIG = {
    "model_type": "llama",
    "architectures": ["LlamaForCausalLM"],
    "vocab_size": 288,
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 32,
    "tie_word_embeddings": False,
    "bos_token_id": 0,
    "eos_token_id": [2, 1],
}
LAYER = {
    "input_layernorm": (64,),
    "post_attention_layernorm": (64,),
    "self_attn.q_proj": (128, 64),
    "self_attn.k_proj": (64, 64),
    "self_attn.v_proj": (64, 64),
    "self_attn.o_proj": (64, 128),
    "mlp.gate_proj": (96, 64),
    "mlp.up_proj": (96, 64),
    "mlp.down_proj": (64, 96),
}
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 32,
}


def random_weights():
    shapes = {"model.embed_tokens": (288, 64), "lm_head": (288, 64), "model.norm": (64,)}
    shapes |= {f"model.layers.{i}.{name}": s for i in range(2) for name, s in LAYER.items()}
    random = np.random.default_rng(0)
    return {
        f"{name}.weight": random.normal(len(shape) == 1, 0.15, shape).astype("f4")
        for name, shape in shapes.items()
    }


def write_checkpoint(folder, weights=None, *, dtype="F32", shards=1, **config):
    folder.mkdir(exist_ok=True)
    weights = weights or random_weights()
    files = [f"model-{i}.safetensors" for i in range(shards)]
    places = {name: files[i % shards] for i, name in enumerate(weights)}
    if shards == 1:
        _write_safetensors(folder / "model.safetensors", weights, dtype)
    else:
        index = {"metadata": {}, "weight_map": places}
        (folder / "model.safetensors.index.json").write_text(json.dumps(index))
        for file in files:
            part = {name: values for name, values in weights.items() if places[name] == file}
            _write_safetensors(folder / file, part, dtype)
    (folder / "config.json").write_text(json.dumps(CONFIG | config))
    settings = {"eos_token": {"content": "<end>"}, "chat_template": "{{ messages[0].content }}"}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    _tokenizer().save(str(folder / "tokenizer.json"))
    return str(folder)


def _tokenizer():
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=270,
        special_tokens=["<begin>", "<end>", "<turn>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(["the leaves take in the light"], trainer)
    return tokenizer


def _write_safetensors(path, weights, dtype):
    header, body = {}, b""
    for name, values in weights.items():
        if dtype == "BF16":
            data = (values.view("u4") >> 16).astype("<u2").tobytes()
        else:
            data = values.astype("<f2" if dtype == "F16" else "<f4").tobytes()
        offsets = [len(body), len(body) + len(data)]
        header[name] = {"dtype": dtype, "shape": values.shape, "data_offsets": offsets}
        body += data
    encoded = json.dumps(header).encode()
    encoded += b" " * (-len(encoded) % 8)
    path.write_bytes(len(encoded).to_bytes(8, "little") + encoded + body)
