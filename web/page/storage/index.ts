export { StorageStatus } from './status.tsx';
