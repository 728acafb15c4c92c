"""A pack: a project of ops that is built on an installed opsmith. docs/packs.md describes one."""
