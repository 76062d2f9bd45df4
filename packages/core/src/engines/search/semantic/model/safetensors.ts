export interface Tensor {
  shape: number[];
  /** The number at a place, counted row by row. */
  at(place: number): number;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const READERS: Record<string, (bytes: Buffer, place: number) => number> = {
  F16: (bytes, place) => fromHalf(bytes.readUInt16LE(2 * place)),
  F32: (bytes, place) => bytes.readFloatLE(4 * place),
  F64: (bytes, place) => bytes.readDoubleLE(8 * place),
  I8: (bytes, place) => bytes.readInt8(place),
  I32: (bytes, place) => bytes.readInt32LE(4 * place),
  I64: (bytes, place) => Number(bytes.readBigInt64LE(8 * place)),
};

/** Opens a safetensors file, which is the length of a JSON header, the header, and the data. Gives tensors by name. */
export function openTensors(file: Buffer): (name: string) => Tensor | undefined {
  const dataStart = 8 + Number(file.readBigUInt64LE());
  const header: Record<string, Entry> = JSON.parse(file.toString("utf8", 8, dataStart));
  return (name) => {
    const entry = header[name];
    if (!entry) return undefined;
    const [start, end] = entry.data_offsets;
    const read = READERS[entry.dtype];
    if (!read) throw new Error(`numbers of type ${entry.dtype} are not supported`);
    if (dataStart + end > file.length) throw new Error("the file is cut short");
    const bytes = file.subarray(dataStart + start, dataStart + end);
    return { shape: entry.shape, at: (place) => read(bytes, place) };
  };
}

/** Node 20 has no 16-bit floats. */
function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 1024;
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}
