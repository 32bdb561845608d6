// Writes a Llama of one layer with random weights, in GGUF version 3. It says nonsense, quickly.

const [width, hidden, heads] = [64, 128, 2];
const types = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 };
const tokenKinds = { normal: 1, unknown: 2, control: 3, byte: 6 };
const alignment = 32;

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, value: Buffer) => Buffer.concat([u32(type), value]);
const list = (type: number, items: Buffer[]) =>
  typed(types.list, Buffer.concat([u32(type), u64(items.length), ...items]));
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / alignment) * alignment);

const vocabulary = [
  { piece: '<unk>', kind: tokenKinds.unknown },
  { piece: '<s>', kind: tokenKinds.control },
  { piece: '</s>', kind: tokenKinds.control },
  ...Array.from({ length: 256 }, (_, byte) => ({
    piece: `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
    kind: tokenKinds.byte,
  })),
  ...Array.from('▁.abcdefghijklmnopqrstuvwxyz가나다라마바사아자차', (piece) => ({
    piece,
    kind: tokenKinds.normal,
  })),
];

const chatTemplate =
  "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' + m.content + '<|im_end|>\\n' }}{% endfor %}" +
  "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}";

export function tinyModel(): Buffer {
  let seed = 1;
  const random = () => ((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5) / 10;
  // The first dimension is a constant, by which the output prefers whole letters to loose bytes and never ends by itself.
  const embedding = (index: number) => (index % width === 0 ? 1 : random());
  const output = (index: number) =>
    index % width === 0 ? Number(vocabulary[index / width]?.kind === tokenKinds.normal) * 3 : random();
  const one = () => 1;

  const tensors: [string, number[], (index: number) => number][] = [
    ['token_embd', [width, vocabulary.length], embedding],
    ['output', [width, vocabulary.length], output],
    ['output_norm', [width], one],
    ['blk.0.attn_norm', [width], one],
    ['blk.0.attn_q', [width, width], random],
    ['blk.0.attn_k', [width, width], random],
    ['blk.0.attn_v', [width, width], random],
    ['blk.0.attn_output', [width, width], random],
    ['blk.0.ffn_norm', [width], one],
    ['blk.0.ffn_gate', [width, hidden], random],
    ['blk.0.ffn_up', [width, hidden], random],
    ['blk.0.ffn_down', [hidden, width], random],
  ];
  const metadata = Object.entries({
    'general.architecture': typed(types.text, text('llama')),
    'llama.context_length': typed(types.u32, u32(32_768)),
    'llama.embedding_length': typed(types.u32, u32(width)),
    'llama.feed_forward_length': typed(types.u32, u32(hidden)),
    'llama.block_count': typed(types.u32, u32(1)),
    'llama.attention.head_count': typed(types.u32, u32(heads)),
    'llama.attention.layer_norm_rms_epsilon': typed(types.f32, f32(1e-5)),
    'tokenizer.ggml.model': typed(types.text, text('llama')),
    'tokenizer.ggml.tokens': list(
      types.text,
      vocabulary.map(({ piece }) => text(piece)),
    ),
    'tokenizer.ggml.scores': list(
      types.f32,
      vocabulary.map(() => f32(0)),
    ),
    'tokenizer.ggml.token_type': list(
      types.i32,
      vocabulary.map(({ kind }) => u32(kind)),
    ),
    'tokenizer.chat_template': typed(types.text, text(chatTemplate)),
  });

  const head = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(metadata.length)];
  for (const [key, value] of metadata) head.push(text(key), value);
  let data = Buffer.alloc(0);
  for (const [name, shape, weight] of tensors) {
    head.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(data.length));
    const length = shape.reduce((product, size) => product * size);
    const weights = Float32Array.from({ length }, (_, index) => weight(index));
    data = Buffer.concat([data, padded(Buffer.from(weights.buffer))]);
  }
  return Buffer.concat([padded(Buffer.concat(head)), data]);
}
