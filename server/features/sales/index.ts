export { confirmDueSales, lockSettlements } from './settlements.ts';
