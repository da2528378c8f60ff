export * from '../assets/main-XKU6EXCM.js';
