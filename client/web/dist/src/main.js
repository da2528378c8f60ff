export * from '../assets/main-PBROEN3F.js';
