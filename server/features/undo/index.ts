export { defineUndo, dropUndos, undoable, type Undoable } from './undo.ts';
