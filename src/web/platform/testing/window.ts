// For a test whose modules open the stores as they load.
import { stubStorage } from './storage.ts';

stubStorage();
