// In this order, or IndexedDB's classes would be put on the stand-in for the window.
import 'fake-indexeddb/auto';
import '../../../platform/testing/window.ts';
