# The default embedding model. Tests load it from this folder, and never contact the hub themselves.
download_embedding_model() {
  local home="$CI_CACHE/all-MiniLM-L6-v2" file
  local source="${HF_ENDPOINT:-https://huggingface.co}/Xenova/all-MiniLM-L6-v2/resolve/main"
  command -v curl >/dev/null || apt_install curl || return
  for file in tokenizer.json onnx/model_quantized.onnx; do
    [ -s "$home/$file" ] && continue
    curl -fsSL --retry 3 --create-dirs -o "$home/$file.part" "$source/$file" && mv "$home/$file.part" "$home/$file" || return
  done
}
download_embedding_model
