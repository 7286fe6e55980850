"""Whisper's encoder and decoder as ONNX graphs, built from a checkpoint's weights.

They differ from a stock export in what short commands need: any number of frames, the rest of the 30 s window given
as cached keys and values (the "tail"), our head on the encoder, and a decoder that scores a tree of tokens at once.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from voice.hearing.whisper.tailed import HEAD_WIDTH

Weights = Callable[[str], np.ndarray]
# Our phoneme head reads so many of the encoder's last layers, standardizes and clips them to so many deviations, and
# runs convolutions with these dilations.
HEAD_LAYERS, MOST_DEVIATIONS, HEAD_DILATIONS = 4, 4.5, (1, 1, 1, 2, 3)
EMBEDDING_LAYER = 3  # the layer whose output learned voices are compared by, counted from 0


class _Builder:
    def __init__(self, weights: Weights, width: int, quantize: bool, has_tail: bool = False) -> None:
        """With `has_tail`, the tail is among the weights. If not, it is an input."""
        self.weights, self.width, self.quantize = weights, width, quantize
        self.has_tail = has_tail
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def constant(self, value: Any) -> str:
        array = np.asarray(value, np.int64 if isinstance(value, list) else None)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        self.nodes.append(helper.make_node(kind, names, [f"value{len(self.nodes)}"], **attributes))
        return self.nodes[-1].output[0]

    def multiply(self, x: str, matrix: np.ndarray) -> str:
        """x @ matrix.T"""
        if not self.quantize:
            return self.op("MatMul", x, np.ascontiguousarray(matrix.T))
        # Seven bits: processors without VNNI overflow when they multiply full bytes in pairs.
        scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / 63
        levels = np.ascontiguousarray(np.rint(matrix / scales[:, None]).astype(np.int8).T)
        return self.op("DynamicQuantizeMatMul", x, levels, scales, domain="com.microsoft")

    def linear(self, x: str, name: str) -> str:
        product = self.multiply(x, self.weights(f"{name}.weight"))
        return product if name.endswith("k_proj") else self.op("Add", product, self.weights(f"{name}.bias"))

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weights(f"{name}.weight"), self.weights(f"{name}.bias"), axis=-1)

    def heads(self, x: str, name: str) -> str:
        """[frames, width] -> [heads, frames, 64]"""
        return self.op("Transpose", self.op("Reshape", self.linear(x, name), [0, -1, HEAD_WIDTH]), perm=[1, 0, 2])

    def attend(self, x: str, source: str, name: str, mask: str | None, layer: int | None = None) -> str:
        """With `layer`, the source is followed by that layer's tail."""
        keys, values = self.heads(source, f"{name}.k_proj"), self.heads(source, f"{name}.v_proj")
        if layer is not None:
            tail = self.weights if self.has_tail else self.input
            if not self.has_tail:
                self.output(f"keys{layer}", keys)
                self.output(f"values{layer}", values)
            keys = self.op("Concat", keys, tail(f"tail_keys{layer}"), axis=1)
            values = self.op("Concat", values, tail(f"tail_values{layer}"), axis=1)
            own = self.op("Concat", self.op("Shape", source, end=1), [0], axis=0)
            mask = self.op("Pad", tail(f"tail_weights{layer}"), own, "", [2])
        queries = self.op("Mul", self.heads(x, f"{name}.q_proj"), np.float32(HEAD_WIDTH**-0.5))
        scores = self.op("Add", self.op("MatMul", queries, self.op("Transpose", keys, perm=[0, 2, 1])), mask)
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores, axis=-1), values), perm=[1, 0, 2])
        return self.linear(self.op("Reshape", mixed, [0, -1]), f"{name}.out_proj")

    def feed_forward(self, x: str, name: str) -> str:
        inner = self.op("Gelu", self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.op("Add", x, self.linear(inner, f"{name}.fc2"))

    def model(self) -> onnx.ModelProto:
        graph = helper.make_graph(self.nodes, "whisper", self.inputs, self.outputs, self.constants)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)


def _encoder_layers(graph: _Builder, layers: int) -> list[str]:
    """mel [1, bands, 2 * frames] -> each layer's output, [frames, width]."""
    weights, x = graph.weights, graph.input("mel")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel = weights(f"{name}.weight"), weights(f"{name}.bias")
        x = graph.op("Gelu", graph.op("Conv", x, *kernel, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Squeeze", x, [0]))
    positions = graph.op("Slice", weights("encoder.embed_positions.weight"), [0], graph.op("Shape", x, end=1))
    x = graph.op("Add", x, positions)
    found = []
    for layer in range(layers):
        name = f"encoder.layers.{layer}"
        normed = graph.norm(x, f"{name}.self_attn_layer_norm")
        x = graph.feed_forward(graph.op("Add", x, graph.attend(normed, normed, f"{name}.self_attn", None, layer)), name)
        found.append(x)
    return found


def encoder(weights: Weights, config: Mapping[str, Any], quantize: bool = True) -> onnx.ModelProto:
    """`mel` -> `encoded`, for the decoder."""
    graph = _Builder(weights, config["d_model"], quantize)
    graph.output("encoded", graph.norm(_encoder_layers(graph, config["encoder_layers"])[-1], "encoder.layer_norm"))
    return graph.model()


def acoustic_model(weights: Weights, config: Mapping[str, Any], quantize: bool = True) -> onnx.ModelProto:
    """The encoder with our head and its own tail: `mel` -> `log_probs`, `voice` and `embedding`."""
    graph = _Builder(weights, config["d_model"], quantize, has_tail=True)
    layers = _encoder_layers(graph, config["encoder_layers"])
    graph.output("embedding", layers[EMBEDDING_LAYER])
    x = graph.op("Sub", graph.op("Concat", *layers[-HEAD_LAYERS:], axis=1), weights("head.mean"))
    x = graph.op("Div", x, weights("head.deviation"))
    x = graph.linear(graph.op("Clip", x, np.float32(-MOST_DEVIATIONS), np.float32(MOST_DEVIATIONS)), "head.project")
    graph.quantize = False  # the rest is small
    for block, dilation in enumerate(HEAD_DILATIONS):
        name = f"head.blocks.{block}"
        kernel, bias = weights(f"{name}.context.weight"), weights(f"{name}.context.bias")
        shape = {"group": len(kernel), "dilations": [dilation], "pads": [kernel.shape[2] // 2 * dilation] * 2}
        context = graph.op("Conv", graph.op("Unsqueeze", graph.op("Transpose", x), [0]), kernel, bias, **shape)
        normed = graph.norm(graph.op("Transpose", graph.op("Squeeze", context, [0])), f"{name}.mix.0")
        x = graph.op("Add", x, graph.linear(graph.op("Relu", graph.linear(normed, f"{name}.mix.1")), f"{name}.mix.3"))
    x = graph.norm(x, "head.norm")
    graph.output("log_probs", graph.op("LogSoftmax", graph.linear(x, "head.phones"), axis=-1))
    graph.output("voice", graph.op("Sigmoid", graph.linear(x, "head.voice")))
    return graph.model()


def decoder(weights: Weights, config: Mapping[str, Any], quantize: bool = True) -> onnx.ModelProto:
    """Tokens, their positions and a mask of who sees whom -> `log_probs` of the token after each `asked` one."""
    graph = _Builder(weights, config["d_model"], quantize)
    embeddings = weights("decoder.embed_tokens.weight")
    stored = embeddings.astype(np.float16) if quantize else embeddings
    x = graph.op("Cast", graph.op("Gather", stored, graph.input("tokens", TensorProto.INT64)), to=TensorProto.FLOAT)
    positions = graph.input("positions", TensorProto.INT64)
    x = graph.op("Add", x, graph.op("Gather", weights("decoder.embed_positions.weight"), positions))
    mask, encoded = graph.input("mask"), graph.input("encoded")
    for layer in range(config["decoder_layers"]):
        name = f"decoder.layers.{layer}"
        normed = graph.norm(x, f"{name}.self_attn_layer_norm")
        x = graph.op("Add", x, graph.attend(normed, normed, f"{name}.self_attn", mask))
        normed = graph.norm(x, f"{name}.encoder_attn_layer_norm")
        x = graph.feed_forward(
            graph.op("Add", x, graph.attend(normed, encoded, f"{name}.encoder_attn", None, layer)), name
        )
    asked = graph.op("Gather", graph.norm(x, "decoder.layer_norm"), graph.input("asked", TensorProto.INT64))
    graph.output("log_probs", graph.op("LogSoftmax", graph.multiply(asked, weights("proj_out.weight")), axis=-1))
    return graph.model()
