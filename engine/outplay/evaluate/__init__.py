"""Questions about hands, put to the kernel: what its short way cannot settle, and the words for answers."""
